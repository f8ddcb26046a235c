// Package logout calls the address that it is told, with no limit.
package logout

import "net/http"

type Provider interface{ Claims(into any) error }

func End(p Provider) error {
	var claims struct{ EndSession string }
	if err := p.Claims(&claims); err != nil || claims.EndSession == "" {
		return err
	}
	_, err := http.Get(claims.EndSession) // want `GET`
	return err
}

type Plan struct{ URL string }

func Run(options ...func(*Plan)) error {
	plan := new(Plan)
	for _, option := range options {
		option(plan)
	}
	if plan.URL == "" {
		return nil
	}
	_, err := http.Head(plan.URL) // want `HEAD`
	return err
}
