// Package logout is silent: its caller's client may have a timeout.
package logout

import "net/http"

type Provider interface{ Claims(into any) error }

func End(hc *http.Client, p Provider) error {
	var claims struct{ EndSession string }
	if err := p.Claims(&claims); err != nil || claims.EndSession == "" {
		return err
	}
	_, err := hc.Get(claims.EndSession)
	return err
}

type Plan struct{ URL string }

func Run(hc *http.Client, options ...func(*Plan)) error {
	plan := new(Plan)
	for _, option := range options {
		option(plan)
	}
	if plan.URL == "" {
		return nil
	}
	_, err := hc.Head(plan.URL)
	return err
}
