// Package replicas is silent: each round is given the result of Next, which is failover.
package replicas

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

type Replica struct{ Zone string }

type Pool interface {
	Next() *Replica
}

type Router interface {
	Route(*Replica)
	URL() string
}

func Probe(pool Pool, router Router) (err error) {
	for range 3 {
		replica := pool.Next()
		if err = probe(router, replica); err == nil {
			break
		}
	}
	return err
}

func probe(router Router, replica *Replica) error {
	router.Route(replica)
	resp, err := client.Get(router.URL())
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
