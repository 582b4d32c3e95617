package lattice

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"golang.org/x/time/rate"
)

const (
	callTimeout = 10 * time.Second
	// batchSize is the most that AWS takes in one write, or gives in one page.
	batchSize = 100
)

// client calls VPC Lattice without the SDK's retries, which would bypass the limiter and ignore Retry-After.
type client struct {
	api         *vpclattice.Client
	credentials aws.CredentialsProvider
	limiter     *limiter
}

func newClient(s Settings) *client {
	transport := cmp.Or[aws.HTTPClient](s.HTTPClient, awshttp.NewBuildableClient().WithTimeout(callTimeout))
	provider := credentialsFor(s, transport)
	return &client{
		api: vpclattice.New(vpclattice.Options{
			Region: s.Region, BaseEndpoint: optional(s.Endpoint), AppID: "millrace",
			Credentials: provider, HTTPClient: transport, Retryer: aws.NopRetryer{},
		}),
		credentials: provider,
		limiter:     newLimiter(rate.Limit(cmp.Or(s.CallsPerSecond, 10))),
	}
}

// call makes one call of the SDK. Its error is errBusy or a *callError.
func call[In, Out any](ctx context.Context, c *client, p priority, operation string,
	method func(context.Context, *In, ...func(*vpclattice.Options)) (*Out, error), in *In,
) (*Out, error) {
	if err := c.limiter.wait(ctx, p); err != nil {
		return nil, err
	}
	keys, err := c.credentials.Retrieve(ctx)
	if err != nil {
		return nil, &callError{Failure: Failure{Operation: operation, Code: CodeNoCredentials, Message: credentialsProblem(err)}}
	}
	out, err := method(ctx, in)
	if err == nil {
		c.limiter.succeeded()
		return out, nil
	}
	failure := describe(operation, err, keys)
	if failure.status == http.StatusTooManyRequests {
		c.limiter.throttled(failure.retryAfter)
	}
	return nil, failure
}

func optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
