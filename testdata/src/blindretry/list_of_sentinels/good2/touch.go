// Package touch is silent: the policy aborts on its rejection.
package touch

import (
	"errors"
	failsafe "github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/retrypolicy"
	"net/http"
	"time"
)

var ErrRejected = errors.New("rejected")
var rp = retrypolicy.NewBuilder[any]().AbortOnErrors(ErrRejected).WithDelay(time.Second).Build()

func Touch(hc *http.Client, u string) error {
	return failsafe.With(rp).Run(func() error {
		resp, err := hc.Get(u)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 500 {
			return errors.New(resp.Status)
		}
		if resp.StatusCode >= 400 {
			return ErrRejected
		}
		return nil
	})
}
