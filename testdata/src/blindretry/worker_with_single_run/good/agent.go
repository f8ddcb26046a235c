// Package agent is silent: a worker goes on after either outcome, unless it is set to run once.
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
	for {
		if err := next(client); err != nil {
			if single {
				log.Print(err)
				return
			}
			time.Sleep(time.Second)
			continue
		}
		if single {
			log.Print("done")
			return
		}
	}
}
