//go:build go1.25

package resil_test

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"testing"

	"github.com/resilvet/resilvet/runtime/internal/expect"
	"github.com/resilvet/resilvet/runtime/resil"
)

type sqlState string

func (s sqlState) Error() string    { return "SQLSTATE " + string(s) }
func (s sqlState) SQLState() string { return string(s) }

func TestClassification(t *testing.T) {
	other := errors.New("other")
	dial := func(err error) error { return &url.Error{Op: "Post", Err: &net.OpError{Op: "dial", Err: err}} }
	status := func(code int) error { return &resil.StatusError{Code: code} }
	for _, tc := range []struct {
		err                error
		transient, unknown bool
	}{
		{nil, false, false},
		{other, false, true},
		{context.DeadlineExceeded, true, true},
		{os.ErrDeadlineExceeded, true, true},
		{context.Canceled, false, true},
		{io.ErrUnexpectedEOF, true, true},
		{&url.Error{Op: "Post", Err: io.EOF}, true, true},
		{&net.OpError{Op: "read", Err: other}, true, true},
		{&net.OpError{Op: "remote error", Err: other}, false, true},
		{&tls.CertificateVerificationError{Err: other}, false, false},
		{dial(other), true, false},
		{dial(context.Canceled), false, false},
		{dial(&net.AddrError{}), false, false},
		{dial(&net.DNSError{IsTimeout: true}), true, false},
		{dial(&net.DNSError{IsNotFound: true}), false, false},
		{status(400), false, false},
		{status(409), false, false},
		{status(408), true, false},
		{status(425), true, false},
		{status(429), true, false},
		{status(500), true, true},
		{status(501), false, true},
		{status(503), true, true},
		{sqlState("40001"), true, false},
		{sqlState("40003"), false, true},
		{resil.ErrOpen, false, false},
		{resil.ErrFull, false, false},
		{resil.ErrLimited, false, false},
		{resil.Transient(other), true, true},
		{resil.Transient(status(404)), false, false},
		{resil.Transient(resil.ErrOpen), false, false},
		{resil.Transient(resil.Permanent(other)), false, true},
		{resil.Transient(resil.Refused(other)), true, false},
		{resil.Permanent(status(503)), false, true},
		{resil.Refused(other), false, false},
		{errors.Join(resil.Transient(nil), resil.Permanent(nil), resil.Refused(nil)), false, false},
		{errors.Join(dial(other), io.ErrUnexpectedEOF), true, true},
		{errors.Join(status(400), status(503)), false, true},
	} {
		errs := []error{tc.err}
		if tc.err != nil {
			errs = append(errs, fmt.Errorf("wrapped: %w", tc.err))
		}
		for _, err := range errs {
			expect.Equal(t, fmt.Sprintf("IsTransient(%v)", err), resil.IsTransient(err), tc.transient)
			expect.Equal(t, fmt.Sprintf("IsOutcomeUnknown(%v)", err), resil.IsOutcomeUnknown(err), tc.unknown)
		}
	}
}
