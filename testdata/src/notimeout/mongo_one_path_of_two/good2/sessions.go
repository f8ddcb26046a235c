// Package sessions is fine: the context comes from a caller out of sight.
package sessions

import (
	"context"
	"log"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

type Store struct{ col *mongo.Collection }

func Open() (*Store, error) {
	c, err := mongo.Connect(options.Client().ApplyURI("mongodb://db:27017"))
	if err != nil {
		return nil, err
	}
	return &Store{col: c.Database("app").Collection("sessions")}, nil
}

func (s *Store) purge(ctx context.Context) error {
	_, err := s.col.DeleteMany(ctx, bson.M{"expired": true})
	return err
}

func (s *Store) PurgeNow(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return s.purge(ctx)
}

func (s *Store) Start(ctx context.Context) {
	go func() {
		for range time.Tick(time.Hour) {
			log.Print(s.purge(ctx))
		}
	}()
}
