// Package vault is reported: a 401 leads to the waiting state and back with the same token, never to the login state.
package vault

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

type step int

const (
	login step = iota
	fetch
	cool
)

type Session struct {
	hc          *http.Client
	base, token string
}

func New(base string) *Session {
	return &Session{hc: &http.Client{Timeout: 5 * time.Second}, base: base}
}

func (s *Session) refresh(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, s.base+"/token", nil)
	if err != nil {
		return err
	}
	resp, err := s.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	b, err := io.ReadAll(resp.Body)
	s.token = string(b)
	return err
}

func (s *Session) Read(ctx context.Context, path string) (*http.Response, error) {
	at, tries := login, 0
	for tries < 4 { // want `the GET request is tried up to 4 times by the loop in Session\.Read even after 401`
		switch at {
		case login:
			if err := s.refresh(ctx); err != nil {
				return nil, err
			}
			at = fetch
		case fetch:
			tries++
			req, err := http.NewRequestWithContext(ctx, http.MethodGet, s.base+path, nil)
			if err != nil {
				return nil, err
			}
			req.Header.Set("Authorization", "Bearer "+s.token)
			resp, err := s.hc.Do(req)
			if err != nil {
				return nil, err
			}
			switch resp.StatusCode {
			case http.StatusUnauthorized:
				at = cool // expired
			case http.StatusServiceUnavailable:
				at = cool
			default:
				return resp, nil
			}
			resp.Body.Close()
		case cool:
			time.Sleep(time.Second)
			at = fetch // next round
		}
	}
	return nil, errors.New("vault: attempts exhausted")
}
