package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// freeHeap is the size up to which the heap grows uncollected. A larger one doubles.
	freeHeap = 320 << 20
	// Each collection that comes within hurry of the last earns the heap more room, up to a limit.
	hurry              = time.Second
	moreRoom, mostRoom = 12 << 20, 512 << 20
)

// TuneGC spares a process the many collections of a small heap, which would
// otherwise take a third of its time. It leaves a user's own settings alone.
func TuneGC(args []string) {
	p := pacer{most: mostRoom, thrift: 1}
	if len(args) > 0 && args[0] == "lsp" {
		p.most, p.thrift = 0, 2 // it stays in memory all day
	}
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		p.pace()
	}
}

// A pacer lets a long, busy run trade memory for time, and takes that back when it calms down.
type pacer struct {
	last         time.Time
	earned, most int64
	// thrift divides the room that a large heap is given.
	thrift int64
}

// pace sets the goal of the next collection, and runs again after it.
func (p pacer) pace() {
	step := int64(moreRoom)
	if time.Since(p.last) > hurry {
		step = -step
	}
	p.last, p.earned = time.Now(), min(max(p.earned+step, 0), p.most)

	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), 4<<20) // the runtime's own least heap
	room := max(freeHeap-live, live/p.thrift, p.earned)
	debug.SetGCPercent(int(room * 100 / live))
	runtime.AddCleanup(new([64]byte), pacer.pace, p)
}
