// Package again has a retrier whose constructors call one another.
package again

import "time"

type Retrier struct {
	attempts int
	pause    time.Duration
	name     string
}

func Fixed(attempts int, pause time.Duration) *Retrier { return named("fixed", attempts, pause) }

func named(name string, attempts int, pause time.Duration) *Retrier {
	if attempts < 1 {
		attempts = 1
	}
	if name == "" {
		name = "unnamed"
	}
	r := &Retrier{attempts: attempts, pause: pause, name: name}
	return r
}

func (r *Retrier) Do(work func() error) (err error) {
	for range r.attempts {
		if err = work(); err == nil {
			return nil
		}
		time.Sleep(r.pause)
	}
	return err
}
