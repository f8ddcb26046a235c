// Package workflow signals running workflows.
//
// The adapter behind the Service interface makes the idempotency token, and the
// retry sits above it, so a repeated signal is not recognised.
//
// Fix (Java): https://github.com/cadence-workflow/cadence-java-client/pull/915
package workflow

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/google/uuid"
)

type Signal struct {
	Workflow         string `json:"workflow"`
	Name             string `json:"name"`
	IdempotencyToken string `json:"idempotencyToken"`
}

type Service interface {
	Signal(ctx context.Context, s Signal) error
}

type Client struct{ svc Service }

func NewClient(host string) *Client {
	return &Client{svc: &httpService{host: host, hc: &http.Client{Timeout: 5 * time.Second}}}
}

func (c *Client) Signal(ctx context.Context, workflow, name string) error {
	s := Signal{Workflow: workflow, Name: name}
	return retry.Do(func() error { return c.svc.Signal(ctx, s) }, retry.Context(ctx), retry.Attempts(4)) // want `POST /signals.*\b4\b.*retry\.Do.*IdempotencyToken.*generator`
}

type httpService struct {
	host string
	hc   *http.Client
}

func (h *httpService) Signal(ctx context.Context, s Signal) error {
	s.IdempotencyToken = uuid.New().String()
	raw, _ := json.Marshal(s)
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, h.host+"/signals", bytes.NewReader(raw))
	if err != nil {
		return err
	}
	resp, err := h.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusAccepted {
		return errors.New(resp.Status)
	}
	return nil
}
