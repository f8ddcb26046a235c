// Package digest uses the date alone as the id of every user's digest.
package digest

import (
	"context"
	"fmt"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/sns"
)

func Publish(ctx context.Context, api *sns.Client, arn, user string) error {
	y, m, d := time.Now().Date()
	id := fmt.Sprintf("digest-%d-%d-%d", y, m, d)
	_, err := api.Publish(ctx, &sns.PublishInput{TopicArn: &arn, Message: &user, MessageDeduplicationId: &id}) // want `api\.Publish.*MessageDeduplicationId.*date`
	return err
}
