package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// freeHeap is the size up to which the heap grows uncollected.
	freeHeap = 320 << 20
	// leastGrowth is how far a heap near that size grows between collections, in
	// percent, and usualGrowth one beyond it, whose collections take longest.
	leastGrowth, usualGrowth = 50, 100
)

// TuneGC spares a process the many collections of a small heap, which would
// otherwise take a third of its time. It leaves a user's own settings alone.
func TuneGC() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		pace(struct{}{})
	}
}

// pace sets the goal of the next collection, and runs again after it.
func pace(struct{}) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), 4<<20) // the runtime's own least heap
	growth := max(int(freeHeap*100/live)-100, leastGrowth)
	if live > freeHeap {
		growth = usualGrowth
	}
	debug.SetGCPercent(growth)
	runtime.AddCleanup(new([64]byte), pace, struct{}{})
}
