// Package prices repeats at once. The only wait is deep inside its log, and is not the retry's.
package prices

import (
	"net/http"
	"os"
	"time"
)

func Fetch(hc *http.Client) (resp *http.Response, err error) {
	for range 3 { // want `GET /today.*\b3\b.*Fetch`
		note("fetching prices")
		if resp, err = hc.Get("https://prices.example.com/today"); err == nil {
			break
		}
	}
	return resp, err
}

func note(text string) { write(text + "\n") }

func write(line string) { store([]byte(line)) }

func store(data []byte) {
	os.Stderr.Write(data)
	flush()
}

func flush() {
	os.Stderr.Sync()
	time.Sleep(time.Millisecond)
}
