// Package persist is the SDK's retrier.
package persist

import (
	"time"
)

type Retrier struct {
	made, most int
	broken     bool
}

func NewRetrier(most int) *Retrier {
	r := &Retrier{}
	if most < 1 {
		panic("no attempts")
	}
	r.most = most
	return r
}

func (r *Retrier) Break() { r.broken = true }

func (r *Retrier) Do(attempt func(*Retrier) error) error {
	for {
		err := attempt(r)
		if r.made++; err == nil || r.broken || r.made >= r.most {
			return err
		}
		time.Sleep(time.Second)
	}
}

func Get[T any](r *Retrier, attempt func(*Retrier) (T, error)) (result T, err error) {
	err = r.Do(func(r *Retrier) (err error) {
		result, err = attempt(r)
		return err
	})
	return result, err
}
