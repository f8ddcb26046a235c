// Package agent repeats a request until it has worked once.
package agent

import (
	"errors"
	"log"
	"net/http"
	"time"
)

func next(client *http.Client) error {
	resp, err := client.Get("https://ci.example.com/next")
	if err != nil {
		return err
	}
	if resp.Body.Close(); resp.StatusCode != http.StatusOK {
		return errors.New(resp.Status)
	}
	return nil
}

func Work(client *http.Client, single bool) {
	for { // want `GET /next is retried by the loop in Work even after 400`
		if err := next(client); err != nil {
			if single {
				log.Print(err)
				return
			}
			time.Sleep(time.Second)
			continue
		}
		log.Print("done")
		return
	}
}
