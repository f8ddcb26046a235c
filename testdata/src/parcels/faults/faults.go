// Package faults holds the errors of the SDK.
package faults

import (
	"fmt"
)

func Unreachable(err error) error { return fmt.Errorf("no depot answers: %w", err) }
