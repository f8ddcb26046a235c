// Package defaults fills in settings.
package defaults

import (
	"k8s.io/apimachinery/pkg/util/wait"
)

func Fill(b *wait.Backoff) {
	if b.Steps == 0 {
		b.Steps = 4
	}
}
