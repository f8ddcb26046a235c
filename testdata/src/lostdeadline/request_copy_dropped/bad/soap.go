// Package soap throws away the copy that WithContext returns, so the request goes
// out without the five-second deadline.
// https://github.com/hooklift/gowsdl/pull/162
package soap

import (
	"bytes"
	"context"
	"encoding/xml"
	"net/http"
	"time"
)

type Service struct {
	Endpoint string
	HTTP     *http.Client
}

func (s *Service) Call(ctx context.Context, action string, in, out any) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()

	envelope, err := xml.Marshal(in)
	if err != nil {
		return err
	}
	req, err := http.NewRequest(http.MethodPost, s.Endpoint, bytes.NewReader(envelope))
	if err != nil {
		return err
	}
	req.WithContext(ctx) // want `req\.WithContext.*dropped`
	req.Header.Set("Content-Type", "text/xml")
	req.Header.Set("SOAPAction", action)

	resp, err := s.HTTP.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	return xml.NewDecoder(resp.Body).Decode(out)
}
