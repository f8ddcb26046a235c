package cli

import "os"

// ballast counts as live heap but is never touched, so it takes no memory.
var ballast []byte //nolint:unused // its size is its use

// TuneGC spares a process the many collections of a small heap, which would
// otherwise take a third of its time. Large heaps grow at the usual rate.
func TuneGC() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 160<<20)
	}
}
