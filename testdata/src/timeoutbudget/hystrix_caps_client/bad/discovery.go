// Package discovery allows its request 30 seconds inside a hystrix command
// that keeps the default of one second, so every slower answer is discarded.
// Adapted from https://github.com/zalando-stups/planb-tokeninfo/issues/89
package discovery

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

const command = "discovery"

const patience = 30 * time.Second

func init() {
	hystrix.ConfigureCommand(command, hystrix.CommandConfig{
		MaxConcurrentRequests: 20,
		ErrorPercentThreshold: 25,
	})
}

func Metadata(ctx context.Context, web *http.Client, issuer string) ([]byte, error) {
	result := make(chan []byte, 1)
	err := hystrix.DoC(ctx, command, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, patience) // want `\b30s.*\b1s.*Metadata`
		defer cancel()
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, issuer+"/.well-known/openid-configuration", nil)
		if err != nil {
			return err
		}
		resp, err := web.Do(req)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		doc, err := io.ReadAll(resp.Body)
		result <- doc
		return err
	}, nil)
	if err != nil {
		return nil, err
	}
	return <-result, nil
}
