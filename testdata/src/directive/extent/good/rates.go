// Package shop is silent: each finding is inside the line, statement or declaration
// that an ignore covers.
package shop

import (
	"log"
	"net/http"
)

func Line() (*http.Response, error) {
	return http.Get("https://rates.example.com/today") //resilvet:ignore notimeout a person watches it
}

func Above() (*http.Response, error) {
	//resilvet:ignore notimeout a person watches it
	// Further comments may follow an ignore.
	return http.Get("https://rates.example.com/today")
}

func Statement(fresh bool) {
	//resilvet:ignore notimeout a person watches it
	if fresh {
		http.Get("https://rates.example.com/today")
	} else {
		http.Get("https://rates.example.com/yesterday")
	}
}

func Header(days []string) {
	for _, day := range days { //resilvet:ignore notimeout a person watches it
		http.Get("https://rates.example.com/" + day)
	}
}

func Clause(day int) {
	switch day {
	//resilvet:ignore notimeout a person watches it
	case 0:
		log.Print("today")
		http.Get("https://rates.example.com/today")
	}
}

// Function has its ignore in its documentation.
//
//resilvet:ignore notimeout a person watches it
func Function() {
	http.Get("https://rates.example.com/today")
	go func() { http.Get("https://rates.example.com/yesterday") }()
}

//resilvet:ignore notimeout a person watches it
var (
	first  = &http.Client{}
	second = &http.Client{}
)

func Variables() {
	first.Get("https://rates.example.com/today")
	second.Get("https://rates.example.com/today")
}
