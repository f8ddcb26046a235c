package main

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
)

// convert returns a price in the customer's currency, at today's rate.
func convert(cents int64, currency string) (int64, error) {
	resp, err := http.Get("https://rates.example.com/today")
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	var rates map[string]float64
	if err := json.NewDecoder(resp.Body).Decode(&rates); err != nil {
		return 0, err
	}
	rate, ok := rates[currency]
	if !ok {
		return 0, fmt.Errorf("no rate for %q", currency)
	}
	return int64(math.Round(float64(cents) * rate)), nil
}
