// Package resilhttp sends HTTP requests through a [resil.Stack], repeats only
// those that are safe to repeat, and carries deadlines from client to server.
package resilhttp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/runtime/idempotency"
	"github.com/resilvet/resilvet/runtime/resil"
)

// Config holds the settings of a client or transport.
type Config struct {
	// Stack holds the policies. Its timeouts also bound the reading of the
	// response body. Nil means a retry at its defaults. An attempt that gets no
	// deadline, from the stack or from its context, is given 30 s.
	Stack *resil.Stack
	// Base sends each attempt. Nil means http.DefaultTransport.
	Base http.RoundTripper
	// KeyedHosts lists the servers that honour idempotency keys, each as "host"
	// (on any port) or "host:port". Only they are sent the key in a request's
	// context, and only to them is a POST or PATCH with a key repeated.
	KeyedHosts []string
}

// NewClient returns a client over [NewTransport].
func NewClient(c Config) (*http.Client, error) {
	t, err := NewTransport(c)
	if err != nil {
		return nil, err
	}
	return &http.Client{Transport: t}, nil
}

// NewTransport returns a RoundTripper that sends requests through c.Stack. It
// is safe for concurrent use.
//
// It repeats a request only if its method is idempotent, or it has a key and
// goes to one of c.KeyedHosts; and only if it has no body or has GetBody.
//
// When the last attempt gets a response, that response is returned whatever its
// status: pass it to [CheckStatus]. When a write fails but may have had its
// effect, the error holds an [idempotency.OutcomeUnknownError].
func NewTransport(c Config) (http.RoundTripper, error) {
	for _, host := range c.KeyedHosts {
		if u, err := url.Parse("//" + host); err != nil || u.Host != host || u.Hostname() == "" || strings.Contains(host, "*") {
			return nil, fmt.Errorf(`resilhttp: Config.KeyedHosts has %q; each must be "host" or "host:port"`, host)
		}
	}
	if c.Stack == nil {
		var err error
		if c.Stack, err = resil.New(resil.Config{Retry: &resil.Retry{}}); err != nil {
			return nil, err
		}
	}
	if c.Base == nil {
		c.Base = http.DefaultTransport
	}
	return &transport{c.Base, c.Stack, c.Stack.WithoutRetry(), slices.Clone(c.KeyedHosts)}, nil
}

type transport struct {
	base            http.RoundTripper
	repeating, once *resil.Stack
	keyedHosts      []string
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	x := &exchange{base: t.base, req: req, key: req.Header.Get(idempotency.Header)}
	x.repeatable = isIdempotent(req.Method)
	if !x.repeatable && t.honoursKeys(req.URL) {
		if x.key == "" {
			x.key = idempotency.Key(req.Context())
		}
		x.repeatable = x.key != ""
	}
	x.repeatable = x.repeatable && (!hasBody(req) || req.GetBody != nil)
	stack := t.once
	if x.repeatable {
		stack = t.repeating
	}

	defer x.close()
	resp, err := resil.Do(req.Context(), stack, x.attempt)
	if err == nil {
		return resp, nil
	}
	if !isRead(req.Method) {
		err = idempotency.WrapUnknown(x.key, err)
	} else if followsWrite(req) {
		err = &idempotency.OutcomeUnknownError{Key: cmp.Or(x.key, idempotency.Key(req.Context())), Err: err}
	}
	var status *resil.StatusError
	if errors.As(err, &status) && req.Context().Err() == nil {
		if resp := x.takeFailure(); resp != nil {
			// The caller can only be told the rest of the story through the response.
			resp.Request = req.WithContext(context.WithValue(req.Context(), failureKey{resp}, err))
			return resp, nil
		}
	}
	return nil, &transportError{err}
}

// CloseIdleConnections serves [http.Client.CloseIdleConnections].
func (t *transport) CloseIdleConnections() {
	if base, ok := t.base.(interface{ CloseIdleConnections() }); ok {
		base.CloseIdleConnections()
	}
}

func (t *transport) honoursKeys(u *url.URL) bool {
	port := u.Port()
	if port == "" {
		port = defaultPorts[u.Scheme]
	}
	host := strings.TrimSuffix(u.Host, ":"+port)
	return slices.ContainsFunc(t.keyedHosts, func(keyed string) bool {
		return strings.EqualFold(keyed, host) || strings.EqualFold(keyed, host+":"+port)
	})
}

var defaultPorts = map[string]string{"http": "80", "https": "443"}

func isRead(method string) bool {
	switch method {
	case "", http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodTrace:
		return true
	}
	return false
}

func isIdempotent(method string) bool {
	return isRead(method) || method == http.MethodPut || method == http.MethodDelete
}

// followsWrite reports whether req comes from a redirect that answered a write.
// However it fails, that does not show that the write had no effect.
func followsWrite(req *http.Request) bool {
	if req.Response == nil || req.Response.Request == nil {
		return false
	}
	return !isRead(req.Response.Request.Method) || followsWrite(req.Response.Request)
}

func hasBody(req *http.Request) bool { return req.Body != nil && req.Body != http.NoBody }

// A transportError keeps url.Error.Timeout true for a timeout, since that method
// does not look through wrapped errors.
type transportError struct{ error }

func (e *transportError) Unwrap() error { return e.error }

func (e *transportError) Timeout() bool {
	var t interface{ Timeout() bool }
	return errors.As(e.error, &t) && t.Timeout()
}
