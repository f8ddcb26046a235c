// Package follow has a last block to come to, and asks for each for ever.
package follow

import (
	"fmt"
	"log"
	"net/http"
	"time"
)

func Blocks(client *http.Client, accept func(*http.Response) error) {
	for next := 0; ; { // want `repeats .* for ever`
		resp, err := client.Get(fmt.Sprint("https://chain.example/blocks/", next))
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		if resp.ContentLength == 0 {
			log.Print("that was the last block")
			return
		}
		_ = accept(resp)
		next++
	}
}
