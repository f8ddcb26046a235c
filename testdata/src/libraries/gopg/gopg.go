// Package gopg uses go-pg.
package gopg

import (
	"context"

	"github.com/avast/retry-go/v4"
	"github.com/go-pg/pg/v10"
)

type Ticket struct {
	ID    string
	Title string
}

type Label struct {
	Name string `pg:",pk"`
}

const vote = "UPDATE tickets SET votes = votes + 1 WHERE id = ?"

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Open(ctx context.Context, db pg.DBI, ticket *Ticket) (err error) {
	for range 3 { // want "nobackoff: Query.Insert"
		if _, err = db.ModelContext(ctx, ticket).Insert(); err == nil {
			break
		}
	}
	return err
}

// AddLabel is silent: it waits, and the name is the primary key.
func AddLabel(ctx context.Context, db *pg.DB, name string) error {
	return again(ctx, func() error {
		_, err := db.ModelContext(ctx, &Label{Name: name}).Insert()
		return err
	})
}

func Vote(ctx context.Context, id string) error {
	db := pg.Connect(&pg.Options{MaxRetries: 2})
	_, err := db.ExecContext(ctx, vote, id) // want "unsaferetry: .*3 times"
	return err
}

// VoteOnce is silent: go-pg makes one attempt by default.
func VoteOnce(ctx context.Context, id string) error {
	_, err := pg.Connect(&pg.Options{}).ExecContext(ctx, vote, id)
	return err
}

// VoteAtomically is silent: go-pg repeats neither a transaction's statements nor its commit.
func VoteAtomically(ctx context.Context, id string) error {
	return pg.Connect(&pg.Options{MaxRetries: 2}).RunInTransaction(ctx, func(tx *pg.Tx) error {
		_, err := tx.Exec(vote, id)
		return err
	})
}

func VoteAgain(ctx context.Context, db *pg.DB, id string) error {
	return again(ctx, func() error {
		return db.RunInTransaction(ctx, func(tx *pg.Tx) error {
			_, err := tx.Exec(vote, id) // want "unsaferetry: .*when db.RunInTransaction fails after it"
			return err
		})
	})
}

// Find is silent: every round asks for another title.
func Find(ctx context.Context, db *pg.DB, titles []string) (ticket Ticket, err error) {
	for _, title := range titles {
		if err = db.WithContext(ctx).Model(&ticket).Where("title = ?", title).Select(); err == nil {
			break
		}
	}
	return ticket, err
}
