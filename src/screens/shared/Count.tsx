import { usePanelWords } from '../../components/parts.js';
import { CountField } from '../../components/CountField.js';

interface CountProps {
  readonly label: string;
  readonly value: number | string | undefined;
  readonly least?: number;
  readonly most?: number;
  readonly onChange: (typed: string, continues: boolean) => void;
}

export function Count({ label, value = '', ...rest }: CountProps) {
  const { fieldText: text } = usePanelWords();
  return (
    <CountField
      label={label}
      fewerLabel={text.fewer(label)}
      moreLabel={text.more(label)}
      placeholder={text.howMany}
      value={String(value)}
      {...rest}
    />
  );
}
