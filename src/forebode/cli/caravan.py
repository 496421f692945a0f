"""Looking at the wagon train, and forecasting its trek."""
