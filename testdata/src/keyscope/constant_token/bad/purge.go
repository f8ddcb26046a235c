// Package purge asks the edge to drop cached paths after a deploy.
//
// Every request uses the program's name as its deduplication id, so the queue
// silently drops the later ones.
//
// Adapted from a report (Python): https://github.com/jonls/s3-deploy-website/issues/26
package purge

import (
	"context"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

const program = "site-deploy"

type Purger struct {
	SQS      *sqs.Client
	QueueURL string
}

func (p *Purger) Purge(ctx context.Context, release string, paths []string) error {
	_, err := p.SQS.SendMessage(ctx, &sqs.SendMessageInput{ // want `p\.SQS\.SendMessage.*MessageDeduplicationId.*"site-deploy"`
		QueueUrl:               aws.String(p.QueueURL),
		MessageBody:            aws.String(release + "\n" + strings.Join(paths, "\n")),
		MessageGroupId:         aws.String(program),
		MessageDeduplicationId: aws.String(program),
	})
	return err
}
