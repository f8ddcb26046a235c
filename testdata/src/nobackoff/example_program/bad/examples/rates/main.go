// Rates teaches a retry with no wait. Examples are spared only the rules on missing timeouts.
package main

import "net/http"

func main() {
	for range 3 { // want `GET /today`
		resp, err := http.Get("https://rates.example.com/today")
		if err == nil {
			resp.Body.Close()
			return
		}
	}
}
