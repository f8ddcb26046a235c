// Package cluster is silent: each attempt asks every server, and any may have become the leader.
package cluster

import (
	"errors"
	"net/http"
	"time"
)

func ask(hc *http.Client, servers []string) error {
	for _, server := range servers {
		resp, err := hc.Get("https://" + server + "/nodes")
		if err != nil {
			continue
		}
		if resp.Body.Close(); resp.StatusCode == http.StatusOK {
			return nil
		}
	}
	return errors.New("no leader")
}

func Nodes(hc *http.Client, servers []string) (err error) {
	for range 3 {
		if err = ask(hc, servers); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
