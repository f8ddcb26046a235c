// Command tides passes the context of a request, to which nothing adds a deadline,
// to a client with no timeout, so a silent upstream holds the handler. Constructed.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"time"
)

var upstream = &http.Client{} // want `http\.Client.*GET /ports/….*tides`

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /tides/{port}", tides)
	server := &http.Server{Addr: ":8080", Handler: mux, ReadHeaderTimeout: 5 * time.Second}
	log.Fatal(server.ListenAndServe())
}

func tides(w http.ResponseWriter, r *http.Request) {
	location := os.Getenv("TIDES_URL") + "/ports/" + url.PathEscape(r.PathValue("port"))
	req, err := http.NewRequestWithContext(r.Context(), http.MethodGet, location, nil)
	if err != nil {
		http.Error(w, "bad port", http.StatusBadRequest)
		return
	}
	resp, err := upstream.Do(req)
	if err != nil {
		http.Error(w, "no tide table", http.StatusBadGateway)
		return
	}
	defer resp.Body.Close()
	var table struct{ High, Low string }
	if err := json.NewDecoder(resp.Body).Decode(&table); err != nil {
		http.Error(w, "no tide table", http.StatusBadGateway)
		return
	}
	fmt.Fprintln(w, table.High, table.Low)
}
