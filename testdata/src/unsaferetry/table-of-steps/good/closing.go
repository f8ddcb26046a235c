// Package closing is silent: only the step that deletes is repeated.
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
		{false, func() error { return mailer.SendEmail(owner) }},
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
