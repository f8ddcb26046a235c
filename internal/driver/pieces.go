package driver

import (
	"sync"

	"github.com/resilvet/resilvet/internal/driver/cache"
	"github.com/resilvet/resilvet/passes/sketch"
)

// A fact repeats what it needs of its imports, so hundreds of local packages
// may each repeat all of one large package. The cache therefore holds such a
// fact in pieces, each under the hash of its content, and so only once.

// leastPiece is the number of records from which those of one package make a piece of their own.
const leastPiece = 300

// A pieceStore keeps the pieces of facts for one run.
type pieceStore struct {
	// from is nil if what the cache holds is not to be trusted.
	from, cache *cache.Cache

	mu      sync.Mutex
	present map[cache.Key]bool
	// tables is used by one goroutine at a time, as facts are loaded.
	tables map[cache.Key]sketch.Table
}

func (p *program) newPieceStore() *pieceStore {
	return &pieceStore{from: p.readable(), cache: p.cache, present: map[cache.Key]bool{}, tables: map[cache.Key]sketch.Table{}}
}

// cut divides a table into a piece for each large package, and a last one for the rest.
func cut(table sketch.Table) (pieces []sketch.Table) {
	var rest sketch.Table
	for len(table) > 0 {
		n := len(table.Under(sketch.PrefixOf(table[0].Key)))
		if n >= leastPiece {
			pieces = append(pieces, table[:n])
		} else {
			rest = append(rest, table[:n]...)
		}
		table = table[n:]
	}
	return append(pieces, rest)
}

// store writes the pieces of a table that are new, and returns the keys of all.
func (s *pieceStore) store(table sketch.Table) (keys []cache.Key) {
	for _, piece := range cut(table) {
		key := hashRecords(piece)
		if keys = append(keys, key); !s.has(key) {
			s.cache.Write(key, piece.Encode())
			s.note(key)
		}
	}
	return keys
}

// has reports whether all the pieces are in the cache.
func (s *pieceStore) has(keys ...cache.Key) bool {
	for _, key := range keys {
		s.mu.Lock()
		known := s.present[key]
		s.mu.Unlock()
		if !known && !s.from.Has(key) {
			return false
		}
		s.note(key)
	}
	return true
}

func (s *pieceStore) note(key cache.Key) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.present[key] = true
}

// load puts together what store has cut.
func (s *pieceStore) load(keys []cache.Key) (sketch.Table, error) {
	var large, last sketch.Table
	for _, key := range keys {
		piece, ok := s.tables[key]
		if !ok {
			var err error
			data, _ := s.cache.Read(key) // Decode refuses what is missing too
			if piece, err = sketch.Decode(data); err != nil {
				return nil, errDamaged
			}
			s.tables[key] = piece
		}
		large, last = append(large, last...), piece
	}
	return large.Union(last), nil
}
