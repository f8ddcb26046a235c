// Package follow is silent: it follows a chain that has no end, and stops only by dying.
package follow

import (
	"fmt"
	"log"
	"net/http"
	"time"
)

func Blocks(client *http.Client, accept func(*http.Response) error) {
	for next := 0; ; {
		resp, err := client.Get(fmt.Sprint("https://chain.example/blocks/", next))
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		if resp.ContentLength == 0 {
			log.Fatal("a block is empty")
		}
		_ = accept(resp)
		next++
	}
}
