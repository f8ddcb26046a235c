// Package menus is silent: a status below 500 is final.
package menus

import (
	"errors"
	"net/http"
	"time"
)

type Source interface {
	Menu() (*http.Response, error)
}

type Kitchen struct{ HTTP *http.Client }

func (k *Kitchen) Menu() (*http.Response, error) {
	return k.HTTP.Get("https://kitchen.example.com/menu")
}

type Service struct{ Source Source }

func Default() *Service { return &Service{Source: &Kitchen{HTTP: http.DefaultClient}} }

func (s *Service) Refresh() (err error) {
	for range 3 {
		var resp *http.Response
		if resp, err = s.Source.Menu(); err == nil {
			resp.Body.Close()
			if resp.StatusCode == http.StatusOK {
				return nil
			}
			err = errors.New(resp.Status)
			if resp.StatusCode < 500 {
				return err
			}
		}
		time.Sleep(time.Second)
	}
	return err
}
