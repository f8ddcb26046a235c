// Package cluster asks one server again whatever it said.
package cluster

import (
	"errors"
	"net/http"
	"time"
)

func ask(hc *http.Client, servers []string) error {
	for _, server := range servers {
		resp, err := hc.Get("https://" + servers[0] + "/nodes")
		if err != nil {
			return errors.New(server + " is away")
		}
		if resp.Body.Close(); resp.StatusCode == http.StatusOK {
			return nil
		}
		return errors.New("refused")
	}
	return errors.New("no leader")
}

func Nodes(hc *http.Client, servers []string) (err error) {
	for range 3 { // want `GET /nodes.*400`
		if err = ask(hc, servers); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
