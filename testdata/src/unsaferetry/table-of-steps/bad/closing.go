// Package closing marks the step that sends mail as repeatable.
package closing

import (
	"database/sql"
	"time"
)

type Mailer interface {
	SendEmail(to string) error
}

type step struct {
	repeatable bool
	run        func() error
}

func Close(db *sql.DB, mailer Mailer, owner string) error {
	steps := []step{
		{true, func() error {
			_, err := db.Exec("DELETE FROM accounts WHERE owner = $1", owner)
			return err
		}},
		{true, func() error { return mailer.SendEmail(owner) }}, // want `mailer\.SendEmail is tried up to 3 times by the loop in again`
	}
	for _, s := range steps {
		run := s.run
		if s.repeatable {
			run = func() error { return again(s.run) }
		}
		if err := run(); err != nil {
			return err
		}
	}
	return nil
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
