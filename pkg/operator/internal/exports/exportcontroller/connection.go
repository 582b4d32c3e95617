package exportcontroller

import (
	"context"
	"fmt"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// connection keeps one deployer for as long as the settings and the keys stay the same.
type connection struct {
	cluster *cluster.Cluster
	connect func(lattice.Settings) (*lattice.Deployer, error)

	mu       sync.Mutex
	settings lattice.Settings
	current  *lattice.Deployer
}

// deployer returns the Deployer for spec. It reads the Secret through its cache, so new keys wake the caller.
func (c *connection) deployer(ctx context.Context, spec *operatorv1alpha1.LatticeSpec) (*lattice.Deployer, error) {
	settings, err := lattice.SettingsFor(spec)
	if err != nil {
		return nil, err
	}
	if spec.CredentialsSecret != "" {
		if err := c.cluster.Secrets().Wait(ctx); err != nil {
			return nil, err
		}
	}
	// Reading under the lock costs one request for all exports, and lets no run bring old keys back.
	c.mu.Lock()
	defer c.mu.Unlock()
	if spec.CredentialsSecret != "" {
		if settings.Keys, err = c.keys(ctx, spec.CredentialsSecret); err != nil {
			return nil, fmt.Errorf("the Millrace object's spec.lattice.credentialsSecret: %w", err)
		}
	}
	if c.current == nil || settings != c.settings {
		deployer, err := c.connect(settings)
		if err != nil {
			return nil, fmt.Errorf("the Millrace object's spec.lattice: %w", err)
		}
		c.settings, c.current = settings, deployer
	}
	return c.current, nil
}

func (c *connection) keys(ctx context.Context, name string) (lattice.Keys, error) {
	secret, err := c.cluster.Secrets().Read(ctx, c.cluster.Namespace, name)
	switch {
	case apierrors.IsNotFound(err):
		return lattice.Keys{}, fmt.Errorf("the Secret %s/%s does not exist; create it", c.cluster.Namespace, name)
	case err != nil:
		return lattice.Keys{}, err
	}
	return lattice.KeysIn(secret)
}
