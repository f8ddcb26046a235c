// Package shop has every faulty form of an ignore. None of them suppresses anything.
package shop

import "net/http"

func NoRule() (*http.Response, error) {
	//resilvet:ignore // want `directive: .*no rule`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func NoReason() (*http.Response, error) {
	//resilvet:ignore notimeout // want `directive: .*notimeout.*no reason`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func Misspelt() (*http.Response, error) {
	//resilvet:ignore notimout a person watches it // want `directive: .*"notimout"`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func ReasonOnly() (*http.Response, error) {
	//resilvet:ignore because a person watches it // want `directive: .*"because"`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func Capitals() (*http.Response, error) {
	//resilvet:ignore NoTimeout a person watches it // want `directive: .*"NoTimeout"`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func Everything() (*http.Response, error) {
	//resilvet:ignore all a person watches it // want `directive: .*"all"`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func Spaced() (*http.Response, error) {
	// resilvet:ignore notimeout a person watches it // want `directive: .*space`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func OtherVerb() (*http.Response, error) {
	//resilvet:disable notimeout a person watches it // want `directive: //resilvet:disable`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func NoVerb() (*http.Response, error) {
	//resilvet: // want `directive: //resilvet: `
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

// The rule that is spelt right is suppressed.
func OneOfTwo() (*http.Response, error) {
	//resilvet:ignore notimeout,nobackof a person watches it // want `directive: .*"nobackof"`
	return http.Get("https://rates.example.com/today")
}
