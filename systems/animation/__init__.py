"""What runs on time: toasts, timers, animations, tweens and fades."""
