from django.db import models


class Target(models.Model):
    """The bounds that the team wants one of the overview's figures to keep within."""

    figure = models.CharField(max_length=20, primary_key=True)
    least = models.PositiveBigIntegerField(null=True, blank=True)
    most = models.PositiveBigIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        if self.least is None:
            return "" if self.most is None else f"at most {self.most:,}"
        if self.most is None:
            return f"at least {self.least:,}"
        return f"{self.least:,}" if self.least == self.most else f"{self.least:,} to {self.most:,}"

    @property
    def is_set(self) -> bool:
        return self.least is not None or self.most is not None

    def missed_by(self, value: int) -> int:
        """How far over the target a value is, or under it if negative."""
        if self.least is not None and value < self.least:
            return value - self.least
        return value - self.most if self.most is not None and value > self.most else 0
