// Package stock never moves its query on, so it repeats a failed page at once.
package stock

import (
	"encoding/json"
	"net/http"
	"strconv"

	"example.com/cases/nobackoff/page_through_setter/bad/search"
)

func Items(hc *http.Client, q *search.Query) []string {
	for n := 1; n <= 5; n++ { // want `GET /items.*\b5\b.*Items`
		q.SetPage(1)
		if items, err := list(hc, q); err == nil {
			return items
		}
	}
	return nil
}

func list(hc *http.Client, q *search.Query) (items []string, err error) {
	resp, err := hc.Get("https://stock.example.com/items?page=" + strconv.Itoa(q.Page))
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&items)
	return items, err
}
