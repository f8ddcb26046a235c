package idempotency

import (
	"bytes"
	"container/list"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"
)

// MemoryConfig holds the settings of a store in memory.
type MemoryConfig struct {
	// TTL is how long a key is kept, from its first use. Zero means 24 hours.
	TTL time.Duration
	// MaxBytes is the size at which the store refuses new keys. It never drops
	// a live record to make room, and still takes the results of operations
	// that are already running. Zero means 256 MiB.
	MaxBytes int
}

// NewMemoryStore returns a store that serves one process and ends with it.
func NewMemoryStore(c MemoryConfig) (*Store, error) {
	if err := errors.Join(
		setting("MemoryConfig.TTL", &c.TTL, defaultTTL),
		setting("MemoryConfig.MaxBytes", &c.MaxBytes, 256<<20),
	); err != nil {
		return nil, err
	}
	return &Store{&memory{MemoryConfig: c, entries: map[recordID]*entry{}}}, nil
}

type memory struct {
	MemoryConfig

	mu      sync.Mutex
	entries map[recordID]*entry
	byAge   list.List // of *entry; all share one TTL, so the first expires first
	size    int
}

// An entry is a record in memory, and the claim on it.
type entry struct {
	record
	store   *memory
	id      recordID
	expires time.Time
	place   *list.Element
}

// entryOverhead is about what an entry, its fingerprint and its places in the
// map and the list take up.
const entryOverhead = 320

func (e *entry) size() int {
	return entryOverhead + len(e.id.tenant) + len(e.id.key) + len(e.result)
}

func (m *memory) claim(_ context.Context, id recordID, fingerprint []byte) (claim, *record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	for m.byAge.Len() > 0 {
		oldest, _ := m.byAge.Front().Value.(*entry)
		if now.Before(oldest.expires) {
			break
		}
		m.remove(oldest)
	}

	if e := m.entries[id]; e != nil {
		return nil, &record{e.fingerprint, e.done, bytes.Clone(e.result)}, nil
	}
	e := &entry{record: record{fingerprint: fingerprint}, store: m, id: id, expires: now.Add(m.TTL)}
	if m.size+e.size() > m.MaxBytes {
		return nil, nil, fmt.Errorf("live records fill MemoryConfig.MaxBytes (%d)", m.MaxBytes)
	}
	m.entries[id], e.place = e, m.byAge.PushBack(e)
	m.size += e.size()
	return e, nil, nil
}

func (m *memory) forget(_ context.Context, id recordID) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.entries[id]; e != nil {
		m.remove(e)
	}
	return nil
}

func (m *memory) remove(e *entry) {
	delete(m.entries, e.id)
	m.byAge.Remove(e.place)
	m.size -= e.size()
}

func (*entry) tx() *sql.Tx { return nil }

func (e *entry) complete(_ context.Context, result []byte) error {
	e.store.mu.Lock()
	defer e.store.mu.Unlock()
	if e.store.entries[e.id] != e {
		return errClaimLost
	}
	e.done, e.result = true, bytes.Clone(result)
	e.store.size += len(result)
	return nil
}

func (e *entry) release(context.Context) error {
	e.store.mu.Lock()
	defer e.store.mu.Unlock()
	if e.store.entries[e.id] == e {
		e.store.remove(e)
	}
	return nil
}
