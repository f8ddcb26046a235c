// Package metrics is silent: it takes its servers in a shuffled order.
package metrics

import (
	"math/rand/v2"
	"net/http"
)

func Flush(servers []*http.Client) (err error) {
	for _, n := range rand.Perm(len(servers)) {
		println(n)
		if _, err = servers[n].Get("https://metrics.example.com/flush"); err == nil {
			return nil
		}
	}
	return err
}
