// Package metrics writes to its first server once for each that it has.
package metrics

import (
	"math/rand/v2"
	"net/http"
)

func Flush(servers []*http.Client) (err error) {
	for _, n := range rand.Perm(len(servers)) { // want `GET /flush.*no wait`
		println(n)
		if _, err = servers[0].Get("https://metrics.example.com/flush"); err == nil {
			return nil
		}
	}
	return err
}
