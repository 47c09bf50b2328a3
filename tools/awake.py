"""Makes the blank, silent video that keeps a phone awake: `python -m tools.awake`, with ffmpeg."""

import subprocess
from pathlib import Path

VIDEO = Path(__file__).parents[1] / "kiosk" / "phones" / "page" / "awake.mp4"
# Android stops other music for anything longer than 5 s. Every phone plays H.264 and AAC.
_RECIPE = """
    -f lavfi -i color=0x08142f:size=64x64:rate=2 -f lavfi -i anullsrc=r=22050:cl=mono -t 4.5
    -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6
    -c:a aac -b:a 8k -bitexact -movflags faststart
"""

if __name__ == "__main__":
    subprocess.run(["ffmpeg", "-loglevel", "error", "-y", *_RECIPE.split(), VIDEO], check=True)
