// Package stock sets the same page in every round, and so repeats it at once.
package stock

import (
	"net/http"
	"strconv"
)

type Query struct{ Page int }

func turn(q *Query, page int) { q.Page = page }

func First(hc *http.Client, q *Query) (resp *http.Response, err error) {
	for n := 1; n <= 5; n++ { // want `GET /items.*\b5\b.*First`
		turn(q, 1)
		if resp, err = hc.Get("https://stock.example.com/items?page=" + strconv.Itoa(q.Page)); err == nil {
			break
		}
	}
	return resp, err
}
