// Package suggest has no time limit inside its breaker, so a service that answers
// after minutes counts as healthy and the breaker stays closed.
// Reported in another language: https://github.com/thomhurst/Kevlar/issues/508
package suggest

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/url"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
	"github.com/failsafe-go/failsafe-go/fallback"
)

type Service struct {
	base string
	hc   *http.Client
	exec failsafe.Executor[[]string]
}

func New(base string) *Service {
	return &Service{
		base: base,
		hc:   &http.Client{},
		exec: failsafe.With[[]string](
			fallback.NewWithResult([]string{}),
			circuitbreaker.NewBuilder[[]string]().WithFailureThresholdRatio(5, 10).Build(),
		),
	}
}

func (s *Service) For(prefix string) ([]string, error) {
	return s.exec.GetWithExecution(func(e failsafe.Execution[[]string]) ([]string, error) { // want `failsafe-go breaker.*long`
		req, err := http.NewRequestWithContext(e.Context(), http.MethodGet, s.base+"?q="+url.QueryEscape(prefix), nil)
		if err != nil {
			return nil, err
		}
		resp, err := s.hc.Do(req)
		if err != nil {
			return nil, err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return nil, errors.New(resp.Status)
		}
		var words []string
		err = json.NewDecoder(resp.Body).Decode(&words)
		return words, err
	})
}
