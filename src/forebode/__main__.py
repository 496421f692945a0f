"""The forebode command."""

import gc


def main() -> int:
    # What is imported lives to the end, and looking through it for garbage is a quarter of a turn's time.
    gc.disable()
    from forebode import cli

    gc.freeze()
    gc.set_threshold(20_000)  # The features are yet to be imported.
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    raise SystemExit(main())
