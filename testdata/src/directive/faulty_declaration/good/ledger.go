// Package shop is silent: each declaration is on a function or a method, and each key
// exists.
package shop

type Meta struct{ Token string }

type Entry struct{ Meta }

type Ledger interface {
	//resilvet:nonidempotent requestID
	Post(requestID string, e Entry) error
	Flush() error //resilvet:idempotent
}

// Record takes its key from a promoted field.
//
//resilvet:nonidempotent Token
func Record(e *Entry) error { return nil }

//resilvet:idempotent // it only reads
func (e Entry) Balance() int { return 0 }

//resilvet:nonidempotent id
func Store[T any](id string, value T) error { return nil }
