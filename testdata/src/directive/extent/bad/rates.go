// Package shop has findings just outside what each ignore covers.
package shop

import "net/http"

func NextLine() {
	http.Get("https://rates.example.com/today") //resilvet:ignore notimeout a person watches it
	http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func LineBefore() {
	http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
	//resilvet:ignore notimeout a person watches it
	http.Get("https://rates.example.com/today")
}

func AfterStatement(fresh bool) {
	//resilvet:ignore notimeout a person watches it
	if fresh {
		http.Get("https://rates.example.com/today")
	}
	http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func Gap() {
	//resilvet:ignore notimeout a person watches it // want `directive: .*notimeout suppresses nothing`

	http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

//resilvet:ignore notimeout a person watches it
func Covered() { http.Get("https://rates.example.com/today") }
func Next()    { http.Get("https://rates.example.com/today") } // want `notimeout: GET /today`
