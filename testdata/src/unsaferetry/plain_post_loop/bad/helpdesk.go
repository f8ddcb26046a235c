// Package helpdesk is a client for a help desk.
//
// The loop posts the ticket again after any transport error or 5xx, so a lost
// reply opens a second ticket.
//
// Constructed.
package helpdesk

import (
	"bytes"
	"fmt"
	"net/http"
	"time"
)

func Open(base string, ticket []byte) error {
	var last error
	for i := 0; i < 3; i++ {
		if i > 0 {
			time.Sleep(time.Second)
		}
		resp, err := http.Post(base+"/tickets", "application/json", bytes.NewReader(ticket)) // want `POST /tickets.*\b3\b.*Open`
		if err != nil {
			last = err
			continue
		}
		resp.Body.Close()
		if resp.StatusCode < 300 {
			return nil
		}
		last = fmt.Errorf("help desk answered %s", resp.Status)
		if resp.StatusCode < 500 {
			break
		}
	}
	return last
}
