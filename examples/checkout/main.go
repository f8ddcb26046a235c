// Checkout is a small payment service with five faults for resilvet to find.
package main

import (
	"encoding/json"
	"log"
	"net/http"
	"os"
	"time"

	"example.com/checkout/gateway"
)

// An Order is what a customer buys, with a price in the shop's currency.
type Order struct {
	ID, Card, Item, Currency string
	Cents                    int64
}

type server struct {
	payments *gateway.Client
	stock    *Stock
}

func main() {
	s := &server{
		payments: gateway.New(os.Getenv("GATEWAY_URL")),
		stock:    NewStock(os.Getenv("STOCK_URL")),
	}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /checkout", s.checkout)
	mux.HandleFunc("POST /cancel/{order}", s.cancel)
	web := &http.Server{
		Addr:              "localhost:8080",
		Handler:           http.TimeoutHandler(mux, time.Minute, "try again later"),
		ReadHeaderTimeout: 5 * time.Second,
	}
	log.Fatal(web.ListenAndServe())
}

func (s *server) checkout(w http.ResponseWriter, r *http.Request) {
	var order Order
	if err := json.NewDecoder(r.Body).Decode(&order); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	left, err := s.stock.Left(r.Context(), order.Item)
	if err != nil {
		fail(w, err)
		return
	}
	if left == 0 {
		http.Error(w, "sold out", http.StatusConflict)
		return
	}
	cents, err := convert(order.Cents, order.Currency)
	if err != nil {
		fail(w, err)
		return
	}
	if err := s.charge(r.Context(), order, cents); err != nil {
		fail(w, err)
		return
	}
	w.WriteHeader(http.StatusCreated)
}

func (s *server) cancel(w http.ResponseWriter, r *http.Request) {
	if err := s.refund(r.Context(), r.PathValue("order")); err != nil {
		fail(w, err)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

func fail(w http.ResponseWriter, err error) {
	log.Print(err)
	http.Error(w, "try again later", http.StatusBadGateway)
}
